public class ActivityNotFoundException extends RuntimeException {}
public interface ComponentCallbacks2 { int TRIM_MEMORY_UI_HIDDEN = 20; void onTrimMemory(int level); }

public class ClipData {
    private final Item item;

    private ClipData(Item item) { this.item = item; }
    public static ClipData newPlainText(CharSequence label, CharSequence text) { return new ClipData(new Item(text)); }
    public int getItemCount() { return 1; }
    public Item getItemAt(int index) { return List.of(item).get(index); }

    public static class Item {
        private final CharSequence text;

        public Item(CharSequence text) { this.text = text; }
        public CharSequence getText() { return text; }
    }
}

/** From Android 10 on, only the app that has the focus gets the clip. */
public class ClipboardManager {
    private ClipData clip;

    public ClipData getPrimaryClip() {
        Device.report("clipboard read");
        return Device.sdk < 29 || Device.task.window().hasFocus() ? clip : null;
    }

    public void setPrimaryClip(ClipData clip) {
        this.clip = clip;
        Device.report("clipboard " + clip.getItemAt(0).getText());
    }
}

public final class ComponentName {
    final String className;

    public ComponentName(String className) { this.className = className; }
}

public class Context {
    public static final String INPUT_METHOD_SERVICE = "input_method", INPUT_SERVICE = "input", SENSOR_SERVICE = "sensor",
        VIBRATOR_SERVICE = "vibrator", VIBRATOR_MANAGER_SERVICE = "vibrator_manager", WINDOW_SERVICE = "window",
        CLIPBOARD_SERVICE = "clipboard";

    private static final Context application = new Context();

    public Context getApplicationContext() { return application; }
    public File getFilesDir() { return Device.folder("files"); }
    public File getNoBackupFilesDir() { return Device.folder("no_backup"); }
    public void startActivity(Intent intent) { Device.report(intent.description); }

    public Object getSystemService(String name) {
        switch (name) {
            case CLIPBOARD_SERVICE: return Device.clipboard;
            case INPUT_METHOD_SERVICE: return Device.keyboard;
            case INPUT_SERVICE: return new InputManager();
            case SENSOR_SERVICE: return Device.sensors;
            case VIBRATOR_SERVICE: return new Vibrator();
            case VIBRATOR_MANAGER_SERVICE: return new VibratorManager();
            case WINDOW_SERVICE: return (WindowManager) Display::new;
            default: return null;
        }
    }
}

public interface DialogInterface {
    interface OnClickListener { void onClick(DialogInterface dialog, int which); }
    interface OnDismissListener { void onDismiss(DialogInterface dialog); }
}

public class Intent {
    public static final String ACTION_VIEW = "android.intent.action.VIEW";

    final String description;

    public Intent(String action, Uri uri) { this(action + " " + uri); }
    private Intent(String description) { this.description = description; }
    public static Intent makeRestartActivityTask(ComponentName main) { return new Intent("restart " + main.className); }
}
