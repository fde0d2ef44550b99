#import "AppDelegate.h"

#import "Calls.h"
#import "GameViewController.h"

@implementation AppDelegate

/// Your own named calls go here. Answer with MobileCall(name, arg), from any thread.
- (void)addGameCalls:(Calls *)calls {
    // [calls on:@"buy" receive:^(NSString *product) { MobileCall(@"bought", product); }];
}

/// Returns a folder that is left out of backups. Some file operations clear that mark, so each launch sets it.
- (NSString *)makeLocalDirIn:(NSString *)dataDir {
    NSString *path = [dataDir stringByAppendingPathComponent:@"local"];
    NSURL *url = [NSURL fileURLWithPath:path isDirectory:YES];
    NSError *error = nil;
    BOOL made = [NSFileManager.defaultManager createDirectoryAtURL:url withIntermediateDirectories:YES attributes:nil error:&error];
    BOOL marked = made && [url setResourceValue:@YES forKey:NSURLIsExcludedFromBackupKey error:&error];
    if (!marked) {
        NSLog(@"ccx: cannot leave %@ out of backups: %@", path, error);
    }
    return path;
}

- (BOOL)application:(UIApplication *)application didFinishLaunchingWithOptions:(NSDictionary *)options {
    GameViewController *game = [[GameViewController alloc] initWithNibName:nil bundle:nil];
    _game = game;

    Calls *calls = [[Calls alloc] init];
    [calls on:@"ccx.openURL" receive:^(NSString *text) {
        NSURL *url = [NSURL URLWithString:text];
        if (url != nil) {
            [application openURL:url options:@{} completionHandler:nil];
        }
    }];
    [calls on:@"ccx.showMessage" receive:^(NSString *titleAndText) {
        NSUInteger end = [titleAndText rangeOfString:@"\n" options:NSLiteralSearch].location;
        [game showMessage:[titleAndText substringFromIndex:end + 1] title:[titleAndText substringToIndex:end]];
    }];
    [calls on:@"ccx.accelerometer" receive:^(NSString *seconds) {
        game.accelerometerInterval = seconds.doubleValue;
    }];
    [calls on:@"ccx.copy" receive:^(NSString *text) {
        UIPasteboard.generalPasteboard.string = text;
    }];
    [calls on:@"ccx.paste" receive:^(NSString *unused) {
        NSString *text = UIPasteboard.generalPasteboard.string;
        MobileCall(@"ccx.pasted", text != nil ? text : @"");
    }];
    [self addGameCalls:calls];

    // Backed up, hidden from the player, and never emptied by the system.
    NSString *dataDir =
        NSSearchPathForDirectoriesInDomains(NSApplicationSupportDirectory, NSUserDomainMask, YES).firstObject;
    MobileSetLanguage(NSLocale.preferredLanguages.firstObject);
    MobileSetTimeZone(NSTimeZone.localTimeZone.name, NSTimeZone.localTimeZone.secondsFromGMT);
    MobileSetLocalDir([self makeLocalDirIn:dataDir]);
    MobileStart(calls, dataDir);
    return YES;
}

- (void)applicationDidReceiveMemoryWarning:(UIApplication *)application {
    MobileLowMemory();
}

- (void)applicationWillTerminate:(UIApplication *)application {
    MobileQuit();
}

@end

@implementation SceneDelegate

- (GameViewController *)game {
    return ((AppDelegate *)UIApplication.sharedApplication.delegate).game;
}

- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options {
    self.window = [[UIWindow alloc] initWithWindowScene:(UIWindowScene *)scene];
    self.window.rootViewController = self.game;
    [self.window makeKeyAndVisible];
}

- (void)sceneDidDisconnect:(UIScene *)scene {
    // The same controller goes into the next scene's window.
    self.window.rootViewController = nil;
}

- (void)sceneDidBecomeActive:(UIScene *)scene {
    [self.game resumeGame];
    MobileForeground();
    self.game.inFront = YES;
}

- (void)sceneWillResignActive:(UIScene *)scene {
    self.game.inFront = NO;
    // Returns once the saves are written. Frames wait for this thread, so the game hears it without one.
    MobileBackground();
    [self.game suspendGame];
}

@end
