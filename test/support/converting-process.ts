/** Changes a folder's encryption, for a test to kill: `converting-process.ts WORK FOLDER PASSPHRASE NEXT`. */
import { CoreHolder } from '../../core/hosts/core-holder.ts';
import { newRecoveryCode } from '../../core/platform/encryption/keys.ts';

const [work, dataFolder, passphrase, next] = process.argv.slice(2);
const holder = new CoreHolder({ program: 'a doomed process', dataFolder, passphrase });
if (work === 'encrypt') await holder.protection.encrypt({ passphrase, recoveryCode: newRecoveryCode() });
if (work === 'decrypt') await holder.protection.decrypt(passphrase);
if (work === 'change') holder.protection.changeSecrets(passphrase, { passphrase: next });
if (work === 'write') holder.state.store.database.run("UPDATE users SET name = 'Quokka'");
process.kill(process.pid, 'SIGKILL');
