// Never run: the compiler is asked for the types of these.
import { createClient } from '@redis/client';
import { createClient as createWithModules } from 'redis';

export const client = createClient();
export const pipeline = client.multi();
export const json = createWithModules().json;
export const bf = createWithModules().bf;
export const cf = createWithModules().cf;
export const cms = createWithModules().cms;
export const topK = createWithModules().topK;
export const tDigest = createWithModules().tDigest;
export const ts = createWithModules().ts;
