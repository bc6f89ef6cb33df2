import { greatest } from 'd3-array';
import { dotProducts, meanRow, type Rows } from '../linear-algebra';
import { pcaOfGram } from './gram-pca';

interface PrincipalComponent {
  /** Of unit length, with its largest entry positive. */
  direction: Float32Array;
  variance: number;
  /** Its share of the total variance. */
  explained: number;
  /** Each sample's place along it, in standard deviations. */
  scores: number[];
}

interface PrincipalComponents {
  mean: Float64Array;
  /** Largest variance first. Fewer than were asked for where the samples span fewer. */
  components: PrincipalComponent[];
}

export function principalComponents(samples: Rows, count: number): PrincipalComponents {
  const mean = meanRow(samples);
  const centred = samples.map((sample) => new Float32Array(mean.length).map((_, i) => sample[i] - mean[i]));
  const { variances, totalVariance, loadings } = pcaOfGram(dotProducts(centred, centred), count);
  const spread = Math.sqrt(samples.length - 1);

  const components = loadings.map((loading, index) => {
    const sum = new Float64Array(mean.length);
    centred.forEach((sample, row) => {
      for (let i = 0; i < sum.length; i++) sum[i] += loading[row] * sample[i];
    });
    const sign = Math.sign(greatest(sum, (x: number) => Math.abs(x)) ?? 1);
    const length = spread * Math.sqrt(variances[index]);
    return {
      direction: Float32Array.from(sum, (x) => (sign * x) / length),
      variance: variances[index],
      explained: variances[index] / totalVariance,
      scores: Array.from(loading, (x) => sign * x * spread),
    };
  });
  return { mean, components };
}
