export { pcaOfGram, type GramPca } from './gram-pca';
export {
  principalComponents,
  type PrincipalComponent,
  type PrincipalComponents,
} from './principal-components';
