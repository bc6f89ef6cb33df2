// Every part of the demo, and nothing else.
export { matchingDemo } from './matching';
export { demoPhotos } from './photos';
export { onlineExperimentDemo } from './online-experiment';
export { studiesDemo } from './studies';
export { demoAverages } from './averages';
