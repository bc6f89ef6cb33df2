import { StoreError } from '../errors';

export interface S3Settings {
  endpoint: string;
  bucket: string;
  region: string;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

/** Undefined where files are to stay on disk. */
export function s3SettingsFrom(env: NodeJS.ProcessEnv): S3Settings | undefined {
  const {
    LIKENESS_S3_URL: url,
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
  } = env;
  if (!url) return undefined;
  const [, endpoint, bucket] = /^(https?:\/\/[^/]+)\/([^/]+)\/?$/.exec(url) ?? [];
  if (!bucket) {
    throw new StoreError(
      'LIKENESS_S3_URL does not name a bucket.',
      'Write it as https://s3.example.org/BUCKET.',
    );
  }
  if (!accessKeyId || !secretAccessKey) {
    throw new StoreError(
      'There is no key for the S3 store.',
      'Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.',
    );
  }
  return {
    endpoint,
    bucket,
    region: env.AWS_REGION || 'us-east-1',
    credentials: { accessKeyId, secretAccessKey },
  };
}
