package arcade.display.ssh;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.keyprovider.FileKeyPairProvider;
import org.apache.sshd.common.keyprovider.KeyPairProvider;

/** The server's own key, in OpenSSH's format. The library's generator would replace a file that it cannot read. */
final class HostKey {
    private static final int BITS = 256;

    private HostKey() {}

    /** Reads the key in a folder, and makes it first if there is none. */
    static KeyPairProvider in(Path folder) throws IOException {
        Path file = folder.resolve("host_key");
        try {
            if (!Files.exists(file)) {
                // A temporary file is for its owner alone.
                Path part = Files.createTempFile(folder, "host_key", ".part");
                try (OutputStream out = Files.newOutputStream(part)) {
                    OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(
                            KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, BITS), "", null, out);
                }
                Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
            }
            return KeyPairProvider.wrap(
                    new FileKeyPairProvider(file).loadKeys(null).iterator().next());
        } catch (GeneralSecurityException | RuntimeException e) {
            throw new IOException(file + " is not a private key without a passphrase; delete it to get a new one", e);
        }
    }
}
