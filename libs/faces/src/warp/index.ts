export { cropImage, greyTexture, withoutAlpha } from './pixels';
export { faceMask, makeTemplate, shrinkOf, type Template, type TemplateOptions } from './template';
export { warpPhoto } from './warp-photo';
