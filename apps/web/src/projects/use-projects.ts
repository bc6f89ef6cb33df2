import { graphql, useData } from '../api';
import type { ProjectsQuery } from '../generated/graphql';

const Projects = graphql(`
  query Projects {
    projects(first: 500) {
      nodes {
        slug
        name
        description
        simulated
        role
        createdAt
      }
    }
  }
`);

export function useProjects(): ProjectsQuery['projects']['nodes'] {
  return useData(Projects).projects.nodes;
}
