; Installs for one user, with no administrator. scripts/package gives VERSION, GAME, REMOVALS, ICON
; and OUTPUT. Saves are in %APPDATA%\Starjar, which nothing here touches.
Target amd64-unicode
!include MUI2.nsh
!include LogicLib.nsh
!include WinVer.nsh

!define ENTRY Software\Microsoft\Windows\CurrentVersion\Uninstall\Starjar

Name Starjar
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Starjar ${VERSION}"
InstallDir $LOCALAPPDATA\Programs\Starjar
InstallDirRegKey HKCU ${ENTRY} InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN $INSTDIR\starjar-window.exe
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Starjar. Your saves, designs and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running can't be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} $INSTDIR\${PROGRAM}
    ClearErrors
    FileOpen $0 $INSTDIR\${PROGRAM} a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Starjar, and then choose Retry." /SD IDCANCEL IDRETRY +2
    Abort "Starjar is still open."
  ${Loop}
!macroend

; Before Windows 10's version 1903, a program can't have its paths in UTF-8.
Function .onInit
  ${IfNot} ${AtLeastBuild} 18362
    MessageBox MB_ICONSTOP "Starjar needs Windows 10 of May 2019, or a later Windows." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed starjar-window.exe
  !insertmacro WaitUntilClosed starjar.exe
  ; The old version's own uninstaller knows its files. One left in a pack would still be loaded.
  ${If} ${FileExists} $INSTDIR\starjar-uninstall.exe
    ExecWait '"$INSTDIR\starjar-uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath $INSTDIR
  File /r "${GAME}/*"
  WriteUninstaller $INSTDIR\starjar-uninstall.exe
  CreateShortcut $SMPROGRAMS\Starjar.lnk $INSTDIR\starjar-window.exe

  WriteRegStr HKCU ${ENTRY} DisplayName Starjar
  WriteRegStr HKCU ${ENTRY} DisplayVersion "${VERSION}"
  WriteRegStr HKCU ${ENTRY} DisplayIcon $INSTDIR\starjar-window.exe
  WriteRegStr HKCU ${ENTRY} InstallLocation $INSTDIR
  WriteRegStr HKCU ${ENTRY} UninstallString '"$INSTDIR\starjar-uninstall.exe"'
  WriteRegStr HKCU ${ENTRY} QuietUninstallString '"$INSTDIR\starjar-uninstall.exe" /S'
  WriteRegDWORD HKCU ${ENTRY} NoModify 1
  WriteRegDWORD HKCU ${ENTRY} NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed starjar-window.exe
  !insertmacro WaitUntilClosed starjar.exe
  !include "${REMOVALS}"
  Delete $INSTDIR\starjar-uninstall.exe
  RMDir $INSTDIR
  Delete $SMPROGRAMS\Starjar.lnk
  DeleteRegKey HKCU ${ENTRY}
SectionEnd
