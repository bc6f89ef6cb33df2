import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Image } from '@likeness/formats/data';
import type * as FaceApi from '@vladmandic/face-api';
import { withoutAlpha } from '../warp';

type Nets = typeof FaceApi.nets;
type NetName = 'tinyFaceDetector' | 'ssdMobilenetv1' | 'faceLandmark68Net' | 'faceRecognitionNet';

const BACKGROUND = 128;

let started: Promise<typeof FaceApi> | undefined;
const loaded = new Map<NetName, Promise<void>>();

async function start(): Promise<typeof FaceApi> {
  const load = createRequire(import.meta.url);
  const tf = load('@tensorflow/tfjs') as {
    enableProdMode(): void;
    setBackend(name: string): Promise<boolean>;
  };
  tf.enableProdMode();
  const faceApi = load('@vladmandic/face-api/dist/face-api.node-wasm.js') as typeof FaceApi;
  await tf.setBackend('wasm');
  return faceApi;
}

/** Runs one of face-api's networks on an RGBA cut-out. Its weights are read from the package on first use. */
export async function runNetwork<Name extends NetName, Result>(
  name: Name,
  cutOut: Image,
  run: (net: Nets[Name], input: FaceApi.tf.Tensor3D) => Promise<Result>,
): Promise<Result> {
  const { nets, tf } = await (started ??= start());
  if (!loaded.has(name)) {
    const root = dirname(createRequire(import.meta.url).resolve('@vladmandic/face-api/package.json'));
    loaded.set(name, nets[name].loadFromDisk(join(root, 'model')));
  }
  await loaded.get(name);
  const { data, width, height } = withoutAlpha(cutOut, BACKGROUND);
  const input = tf.tensor3d(new Float32Array(data), [height, width, 3]);
  try {
    return await run(nets[name], input);
  } finally {
    input.dispose();
  }
}
