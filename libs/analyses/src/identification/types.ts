export interface RankPoint {
  rank: number;
  hits: number;
  hitRate: number;
}

export interface IdentificationResult {
  name: string;
  /** What is ranked: people, each by their best target, or the targets themselves where only a mask gives the truth. */
  candidates: 'people' | 'targets';
  gallerySize: number;
  /** Probes with a match in the gallery. Hit rates are shares of these. */
  probes: number;
  probesWithoutMatch: number;
  /** Every rank up to 100, then ever wider steps up to the gallery's size. */
  ranks: RankPoint[];
}
