import { graphql } from '../api';

export const UpdatePhotos = graphql(`
  mutation UpdatePhotos($project: String!, $ids: [ID!]!, $input: PhotoInput!) {
    photosUpdate(project: $project, ids: $ids, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export const DeletePhotos = graphql(`
  mutation DeletePhotos($project: String!, $ids: [ID!]!) {
    photosDelete(project: $project, ids: $ids) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export const DetectLandmarks = graphql(`
  mutation DetectLandmarks($project: String!, $photos: [ID!]) {
    landmarksDetect(project: $project, photos: $photos) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);
