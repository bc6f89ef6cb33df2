export { AveragesPage as default } from '../../../averages/averages-page';
