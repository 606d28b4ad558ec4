import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Counter() {
  const [count, setCount] = useState(0);
  return (
    <>
      <button type="button" onClick={() => setCount(count + 1)}>
        Add one
      </button>
      <output>{count}</output>
    </>
  );
}

createRoot(document.getElementById('root')).render(<Counter />);
