export { correlationTest, pearson, spearman, type CorrelationTest } from './correlation';
