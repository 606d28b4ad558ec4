/** WeChat, QQ, LINE, Facebook, Instagram and any Android web view. A page cannot tell otherwise that a download went nowhere. */
export const isBuiltInBrowser = () =>
  /MicroMessenger|\bQQ\/|\bLine\/|FBA[NV]|Instagram|; wv\)/.test(navigator.userAgent);
