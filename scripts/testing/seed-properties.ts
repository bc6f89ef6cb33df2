import * as fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.LIKENESS_TEST_SEED ?? 2007) });
