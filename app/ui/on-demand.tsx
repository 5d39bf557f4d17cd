import { type ComponentType, lazy, useEffect, useReducer } from 'react';

/** As `lazy`, but shown as soon as it arrives: React keeps a suspended part hidden for at least 300 ms. */
export function onDemand<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props) {
    const [, redraw] = useReducer(() => ({}), {});
    useEffect(() => {
      if (Loaded) return;
      void load()
        .then(
          (module) => (Loaded = module.default),
          // This one throws the failure to the nearest Boundary.
          () => (Loaded = lazy(load)),
        )
        .then(redraw);
    }, []);
    return Loaded && <Loaded {...props} />;
  };
}
