import type { SystemSettings } from '../../../core/contract.ts';

/** Where a model runs. The built-in provider is two places to a person: a download, or a file of their own. */
export type Place = 'builtIn' | 'file' | 'openai' | 'gemini' | 'vertex';

/** One system's settings as they are typed. */
export interface SystemForm {
  place: Place;
  model: string;
  modelPath: string;
  baseUrl: string;
  projectId: string;
  location: string;
  contextTokens: string;
  /** Undefined leaves the saved key as it is, and empty removes it. */
  apiKey?: string;
  timeoutMs?: number;
}

export interface SystemFormProps {
  form: SystemForm;
  onChange: (form: SystemForm) => void;
}

export function blankForm(place: Place): SystemForm {
  return { place, model: '', modelPath: '', baseUrl: '', projectId: '', location: '', contextTokens: '' };
}

export function formOf({ provider: { kind, contextTokens, ...fields }, model = '' }: SystemSettings): SystemForm {
  const place = kind === 'local' ? ('modelPath' in fields && fields.modelPath ? 'file' : 'builtIn') : kind;
  return { ...blankForm(place), ...fields, model, contextTokens: String(contextTokens ?? '') };
}

const filled = (text: string) => text.trim() || undefined;

/** A required field that is empty is sent empty, so that the core names it. */
export function settingsOf(form: SystemForm): SystemSettings {
  const { place, modelPath, baseUrl, projectId, location, apiKey, timeoutMs } = form;
  const common = { timeoutMs, contextTokens: filled(form.contextTokens) ? Number(form.contextTokens) : undefined };
  const google = { ...common, apiKey, baseUrl: filled(baseUrl) };
  const providers: Record<Place, SystemSettings['provider']> = {
    builtIn: { kind: 'local', ...common },
    file: { kind: 'local', ...common, modelPath },
    openai: { kind: 'openai', ...common, apiKey, baseUrl: baseUrl.trim() },
    gemini: { kind: 'gemini', ...google },
    vertex: { kind: 'vertex', ...google, projectId, location: filled(location) },
  };
  return { provider: providers[place], model: filled(form.model) };
}
