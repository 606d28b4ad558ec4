import { useKnownWords } from './known-words';
import { useSettings } from './settings';
import { load, useDatabase } from './storage/database';
import './homebrew';

function showKnownWords() {
  const books = useDatabase.getState().books?.entries ?? [];
  const book = books.find(({ id }) => id === useSettings.getState().book) ?? books[0];
  const before = useKnownWords.getState().known;
  const known = book?.known?.length ? { book: book.name, words: book.known } : null;
  if (known?.words !== before?.words || known?.book !== before?.book) useKnownWords.setState({ known });
}

// Importing this module keeps the palette in step with the database. A first visit does without both.
useDatabase.subscribe(showKnownWords);
useSettings.subscribe(showKnownWords);
showKnownWords();
load('books');
