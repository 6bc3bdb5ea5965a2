package arcade.runtime.sandbox;

import java.util.Optional;

/** The processors whose system calls are known. */
public enum Architecture {
    X64(0xC000003E),
    ARM64(0xC00000B7);

    /** The kernel's {@code AUDIT_ARCH} value. */
    final int audit;

    Architecture(int audit) {
        this.audit = audit;
    }

    public static Optional<Architecture> current() {
        return switch (System.getProperty("os.arch")) {
            case "amd64" -> Optional.of(X64);
            case "aarch64" -> Optional.of(ARM64);
            default -> Optional.empty();
        };
    }
}
