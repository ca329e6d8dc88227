import { navigate, useNavigation } from '../../app/navigation.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, Notice } from '../../ui/notice.tsx';
import { blankDraft } from './draft.ts';
import { Editor } from './editor/editor.tsx';
import { Gallery } from './gallery/gallery.tsx';
import { draftOf, NEW_PERSONA, readPersona, useNewPersona } from './personas-store.ts';

function NewPersona() {
  const { seed = blankDraft(), isUnsavedWork } = useNewPersona();
  return <Editor start={{ draft: seed, isUnsavedWork }} />;
}

function SavedPersona({ personaKey }: { personaKey: string }) {
  const { data, error } = useLoaded(['persona', personaKey], () => readPersona(personaKey));
  if (data) return <Editor start={{ draft: draftOf(data.persona), saved: data }} />;
  if (!error) return <Loading />;
  return (
    <div className="m-auto max-w-md">
      <Notice tone="danger" actions={<Button onClick={() => navigate('personas')}>{t('personas.editor.all')}</Button>}>
        {error.message}
      </Notice>
    </div>
  );
}

/** The gallery, or the editor of the persona whose key is the `detail`. */
export function PersonasScreen() {
  const detail = useNavigation((place) => place.detail);
  if (detail === undefined) return <Gallery />;
  return detail === NEW_PERSONA ? <NewPersona /> : <SavedPersona key={detail} personaKey={detail} />;
}
