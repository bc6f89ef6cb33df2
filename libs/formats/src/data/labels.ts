/** A column of text, stored once per distinct value: row i reads `names[codes[i]]`, and code -1 is empty. */
export interface Labels {
  names: string[];
  codes: Int32Array;
}
