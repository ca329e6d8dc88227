import { Cloud, FileBox, Laptop, type LucideIcon, Server, Sparkles } from 'lucide-react';
import { t } from '../../language/words.ts';
import type { Place } from './system-form.ts';

export const PLACES: readonly { value: Place; label: string; line: string; icon: LucideIcon }[] = [
  {
    value: 'builtIn',
    label: t('models.place.builtIn'),
    line: t('models.place.builtInLine'),
    icon: Laptop,
  },
  {
    value: 'file',
    label: t('models.place.file'),
    line: t('models.place.fileLine'),
    icon: FileBox,
  },
  {
    value: 'openai',
    label: t('models.place.openai'),
    line: t('models.place.openaiLine'),
    icon: Server,
  },
  { value: 'gemini', label: 'Gemini API', line: t('models.place.geminiLine'), icon: Sparkles },
  {
    value: 'vertex',
    label: 'Vertex AI',
    line: t('models.place.vertexLine'),
    icon: Cloud,
  },
];
