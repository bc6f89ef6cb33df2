export { cropImage, GREY_STEPS, greyTexture, withoutAlpha, writeGreySteps } from './pixels';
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
