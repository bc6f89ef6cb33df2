export { startEmbeddedDatabase, runningEmbeddedUrl, type EmbeddedDatabase } from './start';
