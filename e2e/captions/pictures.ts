import { arrayCaption } from '../../app/visualizers/array/caption.ts';
import { bitmapCaption } from '../../app/visualizers/bitmap/caption.ts';
import { bloomCaption } from '../../app/visualizers/bloom/caption.ts';
import { cmsCaption } from '../../app/visualizers/cms/caption.ts';
import { cuckooCaption } from '../../app/visualizers/cuckoo/caption.ts';
import { geoCaption } from '../../app/visualizers/geo/caption.ts';
import { hashCaption } from '../../app/visualizers/hash/caption.ts';
import { hyperLogLogCaption } from '../../app/visualizers/hyperloglog/caption.ts';
import { jsonCaption } from '../../app/visualizers/json/caption.ts';
import { listCaption } from '../../app/visualizers/list/caption.ts';
import { setCaption } from '../../app/visualizers/set/caption.ts';
import { skiplistCaption } from '../../app/visualizers/skiplist/caption.ts';
import { streamCaption } from '../../app/visualizers/stream/caption.ts';
import { stringCaption } from '../../app/visualizers/string/caption.ts';
import { topKCaption } from '../../app/visualizers/topk/caption.ts';
import { digestCaption } from '../../app/visualizers/tdigest/caption.ts';
import arrayView from '../../engine/inspect/views/array.ts';
import { vectorSetCaption } from '../../app/visualizers/vectorset/caption.ts';
import { seriesCaption } from '../../app/visualizers/timeseries/caption.ts';
import bitmapView from '../../engine/inspect/views/bitmap.ts';
import bloomView from '../../engine/inspect/views/bloom.ts';
import cmsView from '../../engine/inspect/views/cms.ts';
import cuckooView from '../../engine/inspect/views/cuckoo.ts';
import geoView from '../../engine/inspect/views/geo.ts';
import hashView from '../../engine/inspect/views/hash.ts';
import hyperLogLogView from '../../engine/inspect/views/hyperloglog.ts';
import jsonView from '../../engine/inspect/views/json.ts';
import listView from '../../engine/inspect/views/list.ts';
import setView from '../../engine/inspect/views/set.ts';
import skiplistView from '../../engine/inspect/views/skiplist.ts';
import streamView from '../../engine/inspect/views/stream.ts';
import stringView from '../../engine/inspect/views/string.ts';
import topKView from '../../engine/inspect/views/topk.ts';
import digestView from '../../engine/inspect/views/tdigest.ts';
import vectorSetView from '../../engine/inspect/views/vectorset.ts';
import seriesView from '../../engine/inspect/views/timeseries.ts';

/** By look. `group` has the commands that the picture must be able to explain, and `twin` is its header's other choice. */
export const pictures = {
  string: { view: stringView, words: stringCaption, group: 'string', twin: 'bitmap' },
  bitmap: { view: bitmapView, words: bitmapCaption, group: 'bitmap', twin: 'string' },
  hll: { view: hyperLogLogView, words: hyperLogLogCaption, group: 'hyperloglog', twin: 'string' },
  list: { view: listView, words: listCaption, group: 'list' },
  set: { view: setView, words: setCaption, group: 'set' },
  hash: { view: hashView, words: hashCaption, group: 'hash' },
  zset: { view: skiplistView, words: skiplistCaption, group: 'sorted-set', twin: 'geo' },
  geo: { view: geoView, words: geoCaption, group: 'geo', twin: 'zset' },
  json: { view: jsonView, words: jsonCaption, group: 'json' },
  stream: { view: streamView, words: streamCaption, group: 'stream' },
  array: { view: arrayView, words: arrayCaption, group: 'array' },
  bloom: { view: bloomView, words: bloomCaption, group: 'bloom' },
  cms: { view: cmsView, words: cmsCaption, group: 'cms' },
  topk: { view: topKView, words: topKCaption, group: 'topk' },
  cuckoo: { view: cuckooView, words: cuckooCaption, group: 'cuckoo' },
  tdigest: { view: digestView, words: digestCaption, group: 'tdigest' },
  vectorset: { view: vectorSetView, words: vectorSetCaption, group: 'vectorset' },
  timeseries: { view: seriesView, words: seriesCaption, group: 'timeseries' },
};

/** Room enough for any of them. */
export const room = { count: 8, columns: 8, lanes: 2, perRow: 4, rows: 2, room: { withPath: 4, alone: 8 } };
