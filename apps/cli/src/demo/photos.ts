import { Piscina } from 'piscina';
import { sendPhotos, type PhotoFile } from '../import/send-photos';
import type { DemoPart } from './load-demo';

const load: DemoPart = async (api, project) => {
  // Drawing the faces takes seconds, which the server's own thread cannot spare.
  const filename = import.meta.resolve('#dist/threads/demo-photos.js');
  const thread = new Piscina<null, PhotoFile[]>({ filename, minThreads: 1, maxThreads: 1 });
  await sendPhotos(api, project, await thread.run(null).finally(() => thread.destroy()));
};

let loading: Promise<void> | undefined;

/** Twelve synthetic people. Parts that need the photos await this too: they are imported once. */
export const demoPhotos: DemoPart = (api, project) => (loading ??= load(api, project));
