; The Windows installer, for Inno Setup: `iscc /DVersion=1.2.3 scripts\installer.iss`, after PyInstaller.

[Setup]
AppId=app.resume-agent
AppName=Resume Agent
AppVersion={#Version}
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
DefaultDirName={autopf}\Resume Agent
DisableProgramGroupPage=yes
MinVersion=10.0.17763
OutputBaseFilename=resume-agent-{#Version}-windows-x64
OutputDir=release
PrivilegesRequired=lowest
SolidCompression=yes
SourceDir=..
UninstallDisplayIcon={app}\Resume Agent.exe

[InstallDelete]
; An older release's libraries must not mix with these. The user's data is elsewhere.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "dist\resume-agent\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Resume Agent"; Filename: "{app}\Resume Agent.exe"

[Run]
Filename: "{app}\Resume Agent.exe"; Description: "{cm:LaunchProgram,Resume Agent}"; Flags: nowait postinstall skipifsilent
