import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { type Download, isUnderWay, useCatalogue } from './use-catalogue.ts';

interface Need {
  /** Whether the settings ask for a built-in model at all. */
  isBuiltIn: boolean;
  /** The one that they ask for and that is not here. It has no `model` if none was chosen or begun. */
  missing?: { model?: { id: string; name: string }; download?: Download };
}

/** What stands between the model settings and a reply from a built-in model. Undefined until that is known. */
export function useMissingModel(): Need | undefined {
  const { data: view } = useLoaded(['settings'], () => unwrap(api.models.settings.$get()), ['settings']);
  const { data: catalogue } = useCatalogue();
  if (!view || !catalogue) return undefined;
  const { s1, s2 } = view.settings;
  const { chatModels } = catalogue;
  const builtIn = [s1, s2 ?? s1].filter(({ provider }) => provider.kind === 'local' && !provider.modelPath);
  const choices = builtIn.map(({ model }) => chatModels.filter(({ id }) => id === (model ?? id)));
  const wanted = choices.find((models) => !models.some(({ installed }) => installed));
  if (!wanted) return { isBuiltIn: builtIn.length > 0 };
  const downloads = catalogue.downloads.filter(({ modelId }) => wanted.some(({ id }) => id === modelId));
  const download = downloads.find(isUnderWay) ?? downloads.at(-1);
  const model = wanted.length === 1 ? wanted[0] : wanted.find(({ id }) => id === download?.modelId);
  return { isBuiltIn: true, missing: { model, download } };
}
