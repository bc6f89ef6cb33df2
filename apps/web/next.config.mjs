/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  distDir: '../../dist/web',
  // Types are checked once, by `npm run typecheck`.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    cpus: 1,
    optimizePackageImports: ['@mantine/core', '@mantine/hooks'],
    turbopackSourceMaps: false,
  },
};
