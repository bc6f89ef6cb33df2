import { Option } from 'commander';

export function pointFrameOption(): Option {
  return new Option('--point-frame <frame>', 'whether points were placed after or before EXIF rotation')
    .choices(['displayed', 'stored'])
    .default('displayed');
}
