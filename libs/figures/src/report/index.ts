// Needs Node, like ../files.
export { comparisonReport } from './comparison-report';
export { reportHtml, type Report, type ReportImage } from './report';
export { studyReport, type StudyResult } from './study-report';
