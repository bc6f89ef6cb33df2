export { ProjectsPage as default } from '../../projects/projects-page';
