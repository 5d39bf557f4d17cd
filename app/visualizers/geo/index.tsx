import type L from 'leaflet';
import { Binary, Maximize, Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, useCallback, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import type geoView from '../../../engine/inspect/views/geo.ts';
import type { GeoView, Pin } from '../../../engine/inspect/views/geo.ts';
import { boundsOf, cellOf } from '../../../engine/structures/geohash.ts';
import { currentMessages, useMessages } from '../../i18n/catalogue.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { toast } from '../../ui/toast.tsx';
import { type Label, useLabel } from '../frame/caption.tsx';
import { Figure } from '../frame/Figure.tsx';
import { useOffer } from '../frame/offer.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { Stepper } from '../frame/Stepper.tsx';
import { usePerCommand } from '../frame/usePerCommand.ts';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import { Bits } from './Bits.tsx';
import { bitsCaption, cellCaption, geoCaption } from './caption.ts';
import { formatDegrees, formatExactly } from './format.ts';
import styles from './Geo.module.css';
import { narrowestBounds } from './geometry.ts';
import { type GeoMessages, messages } from './messages.ts';
import { commandsForPin, offerForPoint } from './offers.ts';
import { Overlay } from './Overlay.tsx';
import { fitAll, useFraming } from './useFraming.ts';
import { fit, useGround, useMap } from './useMap.ts';

/** In less height than this, the bits and the legend would crowd out the map. */
const ROOMY_HEIGHT = 240;

function rowsOf({ pins, crowds, search }: GeoView, t: GeoMessages, label: Label) {
  const verdictOf = ({ outcome }: Pin) =>
    t.verdicts[outcome?.verdict ?? 'unseen'] +
    (outcome?.distance === undefined ? '' : ` (${formatExactly(outcome.distance, search!.unit)})`);
  return [
    ...pins
      .filter((pin) => pin.mark !== 'removed')
      .map((pin) => [
        label(pin.member, 200),
        formatDegrees(pin.longitude),
        formatDegrees(pin.latitude),
        verdictOf(pin),
      ]),
    ...crowds.map(({ count, west, south, east, north }) => [
      t.crowd(count),
      formatDegrees((west + east) / 2),
      formatDegrees((south + north) / 2),
      '',
    ]),
  ].map((row) => (search ? row : row.slice(0, -1)));
}

function Legend({ pins, returned }: { pins: Pin[]; returned: number }) {
  const t = useMessages(messages);
  const present = new Set(pins.map((pin) => pin.outcome?.verdict ?? 'unseen'));
  const drawn = pins.filter((pin) => pin.outcome?.verdict === 'hit').length;
  return (
    <p className={styles.legend}>
      {(['hit', 'surplus', 'miss', 'unseen'] as const)
        .filter((verdict) => present.has(verdict))
        .map((verdict) => (
          <span key={verdict} data-verdict={verdict}>
            <svg width={12} height={12} aria-hidden>
              <circle className={styles.dot} cx={6} cy={6} r={4.5} />
            </svg>
            {verdict === 'hit' ? t.returned(returned, drawn) : t.verdicts[verdict]}
          </span>
        ))}
      <span>
        <svg width={12} height={12} aria-hidden>
          <rect className={styles.cell} x={0.5} y={0.5} width={11} height={11} />
        </svg>
        {t.cell}
      </span>
    </p>
  );
}

export default function GeoPicture({ address, isInside }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const offer = useOffer();
  const [sizeRef, { height }] = useSize();
  const [mapRef, map, camera] = useMap();
  const [streets, setStreets] = useState(false);
  const [wantsBits, setWantsBits] = useState<boolean>();
  // It outlives the map, so that the text version lists what the map last showed.
  const [viewport, setViewport] = useState(camera?.viewport);
  const seen = useMemo(() => camera?.viewport, [camera]);
  if (seen && seen !== viewport) setViewport(seen);
  const [view, onMove] = useWindow<typeof geoView>('geo', { ...address, viewport });
  const [picked, setPicked] = usePerCommand<Pin>(view?.replay.serial);

  const step = view?.replay.step;
  const search = view?.search;
  const subject =
    picked ?? view?.named.findLast((pin) => pin.mark !== 'removed') ?? view?.pins.find((pin) => !pin.mark);
  const pairs = subject && !search && step !== undefined ? step + 1 : undefined;
  const prefix = subject && pairs ? boundsOf(cellOf(subject, pairs)) : undefined;
  const showsBits =
    pairs !== undefined || (wantsBits ?? (!!isInside && height >= ROOMY_HEIGHT && !search && !view?.distance));

  useGround(
    map,
    streets,
    useCallback(() => {
      setStreets(false);
      toast(currentMessages(messages).streetsFailed);
    }, []),
  );
  const cell = search?.cells[step ?? -1];
  useFraming(map, view, prefix ?? (cell && boundsOf(cell)));

  function pick(pin: Pin, huddle: Pin[]) {
    if (!map || !view || pin.mark === 'removed') return;
    if (huddle.some(({ score }) => score !== pin.score) && map.getZoom() < map.getMaxZoom())
      return fit(map, narrowestBounds(huddle), 0.1);
    const other = [picked, ...view.pins].find(
      (each) => each && each.mark !== 'removed' && each.member.bytes !== pin.member.bytes,
    );
    setPicked(pin);
    offer({ element: label(pin.member), commands: commandsForPin(address.key, pin, other, map) });
  }
  const pointAt = (point: L.LatLng) => map && view && offer(offerForPoint(address.key, view, map, point));

  // Leaflet's click, unlike the browser's, does not fire at the end of a drag.
  const onClick = useEffectEvent(({ originalEvent, latlng }: L.LeafletMouseEvent) => {
    const hit = (originalEvent.target as Element).closest<SVGElement>('[data-pin]')?.dataset;
    const pinAt = (index: string | undefined) => view?.pins[Number(index)];
    const pin = pinAt(hit?.pin);
    if (pin) pick(pin, hit?.huddle?.split(',').flatMap((index) => pinAt(index) ?? []) ?? []);
    else pointAt(latlng);
  });
  useEffect(() => void map?.on('click', (event) => onClick(event)), [map]);

  function onKeyDown(event: KeyboardEvent) {
    if (!map || event.key !== 'Enter' || event.target !== event.currentTarget) return;
    event.preventDefault();
    pointAt(map.getCenter());
  }

  if (!view) return null;
  const caption =
    subject && pairs
      ? bitsCaption(subject, pairs, t)
      : search && step !== undefined
        ? cellCaption(search, step, t)
        : geoCaption(view.caption, label);
  const toolbar = map && (
    <>
      {(search ?? (subject && showsBits)) && <Stepper replay={view.replay} onMove={onMove} />}
      <span className={styles.tools}>
        <IconButton
          small
          icon={Binary}
          label={t.showBits}
          aria-pressed={showsBits}
          onClick={() => setWantsBits(!showsBits)}
        />
        <Button small variant="ghost" title={t.streetsHint} aria-pressed={streets} onClick={() => setStreets(!streets)}>
          {t.streets}
        </Button>
      </span>
    </>
  );
  const table = () => ({ columns: search ? t.columns : t.columns.slice(0, -1), rows: rowsOf(view, t, label) });

  return (
    <Figure bleed caption={caption} toolbar={toolbar} table={table} sizeRef={sizeRef}>
      <div className={styles.stack}>
        <div ref={mapRef} className={styles.map} role="group" aria-label={t.map} onKeyDown={onKeyDown} />
        {map && (
          <div className={styles.zoom}>
            <IconButton small icon={Plus} label={t.zoomIn} onClick={() => map.zoomIn()} />
            <IconButton small icon={Minus} label={t.zoomOut} onClick={() => map.zoomOut()} />
            <IconButton small icon={Maximize} label={t.fitAll} onClick={() => fitAll(map, view)} />
          </div>
        )}
        {showsBits && subject ? (
          <Bits pin={subject} pairs={pairs} />
        ) : (
          search && view.pins.length > 0 && <Legend pins={view.pins} returned={search.returned} />
        )}
      </div>
      {map &&
        camera &&
        createPortal(
          <Overlay
            view={view}
            camera={camera}
            cellReached={search && step}
            prefix={prefix}
            selected={showsBits ? subject : picked}
            hasStreets={streets}
            onPick={pick}
          />,
          map.getPanes().overlayPane,
        )}
    </Figure>
  );
}
