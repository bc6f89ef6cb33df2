export {
  isReachable,
  openStore,
  prepareStore,
  reachStore,
  type Store,
  type StoreLocation,
} from './open-store';
export { sweep } from './sweep';
