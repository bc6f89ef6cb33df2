export { cropImage, greyTexture, withoutAlpha } from './pixels';
export { faceMask, makeTemplate, type Template, type TemplateOptions } from './template';
export { warpPhoto } from './warp-photo';
