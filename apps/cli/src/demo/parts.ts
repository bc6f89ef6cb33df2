// Every part of the demo, and nothing else.
export { demoMatching } from './matching';
export { demoPhotos } from './photos';
export { demoOnlineExperiment } from './online-experiment';
export { demoStudies } from './studies';
export { demoAverages } from './averages';
