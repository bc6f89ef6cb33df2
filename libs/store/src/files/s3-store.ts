import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { MissingFile, type FileStore } from './file-store';
import type { LocalCopies } from './local-copies';
import type { S3Settings } from './s3-settings';

export function s3Store(
  { endpoint, bucket: Bucket, region, credentials }: S3Settings,
  copies: LocalCopies,
): FileStore {
  const client = new S3Client({
    endpoint,
    region,
    credentials,
    forcePathStyle: true,
    // Many compatible servers refuse the newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
  });
  async function read(Key: string): Promise<Readable> {
    const { Body } = await client.send(new GetObjectCommand({ Bucket, Key })).catch((error: unknown) => {
      throw error instanceof NoSuchKey ? new MissingFile(Key) : error;
    });
    return Body as Readable;
  }
  return {
    read,
    async put(Key, scratchPath) {
      const params = { Bucket, Key, Body: createReadStream(scratchPath) };
      await new Upload({ client, params, partSize: 2 ** 24 }).done();
      await copies.disk.put(Key, scratchPath);
    },
    localPath: (id) => copies.pathOf(id, read),
    async remove(Key) {
      await client.send(new DeleteObjectCommand({ Bucket, Key }));
      await copies.disk.remove(Key);
    },
    async ids() {
      const ids: string[] = [];
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket })) {
        for (const { Key } of Contents) if (Key) ids.push(Key);
      }
      return ids;
    },
  };
}
