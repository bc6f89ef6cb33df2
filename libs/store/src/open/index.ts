export { openStore, prepareStore, type Store, type StoreLocation } from './open-store';
export { sweep } from './sweep';
