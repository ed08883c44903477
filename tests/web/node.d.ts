/** Debian has no types for Node.js that its TypeScript finds, so these modules are of any type. */
declare module "node:*";
