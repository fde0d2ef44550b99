package com.example.ccxdemo;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.ComponentCallbacks2;
import android.content.Intent;
import android.content.res.Configuration;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.os.SystemClock;
import android.util.Log;

import java.util.Locale;
import java.util.TimeZone;

import com.example.ccxdemo.mobile.Mobile;

/** Shows the game and tells it what Android does. */
public class MainActivity extends Activity {
    // Android reports an app as hung after five seconds. Mobile.background has this limit too.
    private static final long PAUSE_LIMIT_MS = 3000;

    private static boolean createdBefore;

    private final Calls calls = new Calls();
    private GameView view;
    private Accelerometer accelerometer;
    private TextureKeeper textures;

    /** Your own named calls go here. Answer with Mobile.call(name, arg), from any thread. */
    private void addGameCalls() {
        // calls.on("buy", product -> Mobile.call("bought", product));
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        view = new GameView(this, this::showError);
        if (!createdBefore) {
            Restart.whenContextIsLost(this);
        } else if (!view.areGPUResourcesSaved()) {
            Restart.now(this); // the textures went with the last Activity
        }
        createdBefore = true;
        accelerometer = new Accelerometer(this);
        textures = new TextureKeeper(view);

        calls.on("ccx.openURL", this::openURL);
        calls.on("ccx.showMessage", this::showMessage);
        calls.on("ccx.accelerometer", seconds -> accelerometer.setInterval(Double.parseDouble(seconds)));
        calls.on("ccx.keepTextures", keep -> textures.setEnabled(Boolean.parseBoolean(keep)));
        calls.on("ccx.leave", unused -> moveTaskToBack(true));
        calls.on("ccx.copy", this::copy);
        calls.on("ccx.paste", unused -> paste());
        addGameCalls();

        Mobile.setLanguage(Locale.getDefault().toLanguageTag());
        TimeZone zone = TimeZone.getDefault();
        Mobile.setTimeZone(zone.getID(), zone.getOffset(System.currentTimeMillis()) / 1000);
        Mobile.setLocalDir(getNoBackupFilesDir().getAbsolutePath());
        Mobile.start(calls, getFilesDir().getAbsolutePath());

        setContentView(view);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        Screen.reportSafeInsets(view);
        Screen.followKeyboard(getWindow());
        if (Build.VERSION.SDK_INT >= 33) {
            BackGesture.listen(this);
        }
    }

    @Override
    protected void onResume() {
        super.onResume();
        textures.beforeResume();
        view.resumeGame();
        Mobile.foreground();
        accelerometer.setActive(true);
    }

    @Override
    protected void onPause() {
        long deadline = SystemClock.uptimeMillis() + PAUSE_LIMIT_MS;
        accelerometer.setActive(false);
        // These two need frames, and none runs after suspendGame.
        Mobile.background();
        textures.beforeSuspend(deadline);
        view.suspendGame();
        super.onPause();
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        if (isFinishing()) {
            Mobile.quit();
            // A process runs the game once, so the next launch needs a new one.
            System.exit(0);
        }
    }

    @Override
    public void onTrimMemory(int level) {
        super.onTrimMemory(level);
        // UI_HIDDEN comes on every trip to the home screen and says nothing about memory.
        if (level != ComponentCallbacks2.TRIM_MEMORY_UI_HIDDEN) {
            Mobile.lowMemory();
        }
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        Mobile.setLanguage(Locale.getDefault().toLanguageTag());
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) {
            Screen.hideSystemBars(getWindow());
        }
    }

    /** Until Android 15. From 16 on, BackGesture is called instead. */
    @Override
    @SuppressWarnings("deprecation")
    public void onBackPressed() {
        Mobile.back();
    }

    private void openURL(String url) {
        try {
            startActivity(new Intent(Intent.ACTION_VIEW, Uri.parse(url)));
        } catch (ActivityNotFoundException | SecurityException e) {
            Log.w("ccx", "cannot open " + url + ": " + e);
        }
    }

    private void copy(String text) {
        try {
            clipboard().setPrimaryClip(ClipData.newPlainText("", text));
        } catch (RuntimeException e) { // as for a text of about a megabyte
            Log.w("ccx", "cannot copy: " + e);
        }
    }

    private void paste() {
        ClipData clip = clipboard().getPrimaryClip();
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        Mobile.call("ccx.pasted", text == null ? "" : text.toString());
    }

    private ClipboardManager clipboard() {
        return (ClipboardManager) getSystemService(CLIPBOARD_SERVICE);
    }

    private void showMessage(String titleAndText) {
        String[] parts = titleAndText.split("\n", 2);
        show(dialog(parts[0], parts[1]));
    }

    private void showError(Exception e) {
        Log.e("ccx", "the game stopped", e);
        Mobile.halt();
        show(dialog("The game stopped", e.getMessage()).setOnDismissListener(unused -> finish()));
    }

    private AlertDialog.Builder dialog(String title, String text) {
        return new AlertDialog.Builder(this)
                .setTitle(title)
                .setMessage(text)
                .setPositiveButton(android.R.string.ok, null);
    }

    private void show(AlertDialog.Builder dialog) {
        if (!isFinishing() && !isDestroyed()) {
            dialog.show();
        }
    }
}
