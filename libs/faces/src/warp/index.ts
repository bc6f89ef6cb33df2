export { cropImage, GREY_STEPS, greyTexture, withoutAlpha, writeGreySteps } from './pixels';
export { faceMask, facePixels, makeTemplate, shrinkOf, type Template, templateOf } from './template';
export { warpPhoto } from './warp-photo';
