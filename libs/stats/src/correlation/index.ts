export { correlationTest, spearman } from './correlation';
