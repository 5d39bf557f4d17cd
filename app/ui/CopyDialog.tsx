import { useMessages } from '../i18n/catalogue.ts';
import { dialogMessages } from './dialog-messages.ts';
import { Dialog, type DialogProps } from './Dialog.tsx';
import { TextArea } from './Field.tsx';

export default function CopyDialog({ text, onClose }: DialogProps & { text: string }) {
  const t = useMessages(dialogMessages);
  return (
    <Dialog title={t.copyByHand} onClose={onClose}>
      <p>{t.copyRefused}</p>
      <TextArea
        data-autofocus
        readOnly
        rows={8}
        aria-label={t.copyByHand}
        value={text}
        onFocus={(event) => event.target.select()}
      />
    </Dialog>
  );
}
