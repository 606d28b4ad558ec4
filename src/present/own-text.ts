/** Users' text without the marks that override its direction, which would also reverse whatever stands around it. */
export const withoutOverrides = (text: string) => text.replace(/[\u202A-\u202E\u2066-\u2069]/g, '');
