export { cropImage, greyTexture, withoutAlpha } from './pixels';
export {
  faceMask,
  facePixels,
  makeTemplate,
  shrinkOf,
  type Template,
  templateOf,
  type TemplateOptions,
} from './template';
export { warpPhoto } from './warp-photo';
