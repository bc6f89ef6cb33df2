export { graphql } from '../generated';
export { notifyDone, notifyProblem } from './notify';
export { isActive, useData, useOptionalData, useProjectData } from './queries';
export { post, request, RequestError, type Problem } from './request';
export { useUpload, type Upload } from './upload';
export { useAction } from './use-action';
export { useProjectSlug } from './use-project-slug';
export { withoutFlags } from './without-flags';
