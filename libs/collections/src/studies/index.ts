export { loadForDrawing, loadForStudy, type StudyLoading } from './load-for-study';
