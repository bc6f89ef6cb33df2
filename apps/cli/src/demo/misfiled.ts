/** Photos that the demo puts in someone else's folder, for the search for misfiled photos to find. */
export const MISFILED = [
  { photo: 'synthetic-06_32.jpg', under: 'synthetic-10' },
  { photo: 'synthetic-10_32.jpg', under: 'synthetic-06' },
];
