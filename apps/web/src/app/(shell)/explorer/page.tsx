export { ExplorerPage as default } from '../../../explorer/explorer-page';
