<GameFile>
  <PropertyGroup Name="Shop" Type="Layer" Version="3.10.0.0" />
  <Content ctype="GameProjectContent">
    <Content>
      <Animation Duration="115" Speed="1">
        <Timeline ActionTag="1" Property="Scale">
          <ScaleFrame FrameIndex="0" X="0.01" Y="0.01"><EasingData Type="26" /></ScaleFrame>
          <ScaleFrame FrameIndex="25" X="2.6" Y="2.6"><EasingData Type="0" /></ScaleFrame>
        </Timeline>
        <Timeline ActionTag="2" Property="Scale">
          <ScaleFrame FrameIndex="10" X="0.01" Y="0.01"><EasingData Type="26" /></ScaleFrame>
          <ScaleFrame FrameIndex="35" X="2.6" Y="2.6"><EasingData Type="0" /></ScaleFrame>
        </Timeline>
        <Timeline ActionTag="3" Property="Scale">
          <ScaleFrame FrameIndex="20" X="0.01" Y="0.01"><EasingData Type="26" /></ScaleFrame>
          <ScaleFrame FrameIndex="45" X="1.4" Y="1.4"><EasingData Type="0" /></ScaleFrame>
        </Timeline>
        <Timeline ActionTag="4" Property="Scale">
          <ScaleFrame FrameIndex="0" X="1" Y="1"><EasingData Type="0" /></ScaleFrame>
          <ScaleFrame FrameIndex="50" X="1" Y="1"><EasingData Type="0" /></ScaleFrame>
          <ScaleFrame FrameIndex="55" X="1.8" Y="1.8"><EasingData Type="29" /></ScaleFrame>
          <ScaleFrame FrameIndex="80" X="1" Y="1"><EasingData Type="0" /></ScaleFrame>
        </Timeline>
        <Timeline ActionTag="5" Property="RotationSkew">
          <ScaleFrame FrameIndex="0" X="0" Y="0"><EasingData Type="0" /></ScaleFrame>
          <ScaleFrame FrameIndex="90" X="0" Y="0"><EasingData Type="0" /></ScaleFrame>
          <ScaleFrame FrameIndex="95" X="-25" Y="-25"><EasingData Type="0" /></ScaleFrame>
          <ScaleFrame FrameIndex="102" X="25" Y="25"><EasingData Type="0" /></ScaleFrame>
          <ScaleFrame FrameIndex="109" X="-15" Y="-15"><EasingData Type="0" /></ScaleFrame>
          <ScaleFrame FrameIndex="115" X="0" Y="0"><EasingData Type="0" /></ScaleFrame>
        </Timeline>
      </Animation>
      <AnimationList>
        <AnimationInfo Name="open" StartIndex="0" EndIndex="45" />
        <AnimationInfo Name="pay" StartIndex="50" EndIndex="80" />
        <AnimationInfo Name="refuse" StartIndex="90" EndIndex="115" />
      </AnimationList>
      <ObjectData Name="Layer" ctype="GameLayerObjectData">
        <Size X="560" Y="250" />
        <Children>
          <AbstractNodeData Name="board" HorizontalEdge="BothEdge" VerticalEdge="BothEdge" StretchWidthEnable="True" StretchHeightEnable="True" Scale9Enable="True" Scale9OriginX="20" Scale9OriginY="20" Scale9Width="24" Scale9Height="24" ctype="ImageViewObjectData">
            <Size X="560" Y="250" />
            <AnchorPoint ScaleX="0.5" ScaleY="0.5" />
            <Position X="280" Y="125" />
            <Scale ScaleX="1" ScaleY="1" />
            <FileData Type="PlistSubImage" Path="panel.png" Plist="sprites.plist" />
          </AbstractNodeData>
          <AbstractNodeData Name="title" LabelText="Shop" HorizontalEdge="LeftEdge" LeftMargin="28" ctype="TextBMFontObjectData">
            <Size X="70" Y="32" />
            <AnchorPoint ScaleX="0" ScaleY="0.5" />
            <Position X="28" Y="214" />
            <Scale ScaleX="1" ScaleY="1" />
            <LabelBMFontFile_CNB Type="Normal" Path="font.fnt" />
          </AbstractNodeData>
          <AbstractNodeData Name="coin" ActionTag="4" HorizontalEdge="RightEdge" RightMargin="70" ctype="SpriteObjectData">
            <Size X="20" Y="20" />
            <AnchorPoint ScaleX="0.5" ScaleY="0.5" />
            <Position X="480" Y="214" />
            <Scale ScaleX="1" ScaleY="1" />
            <FileData Type="PlistSubImage" Path="coin_spin_0.png" Plist="sprites.plist" />
          </AbstractNodeData>
          <AbstractNodeData Name="purse" ActionTag="5" LabelText="50" FontSize="22" HorizontalEdge="RightEdge" RightMargin="36" ctype="TextObjectData">
            <Size X="26" Y="26" />
            <AnchorPoint ScaleX="0" ScaleY="0.5" />
            <Position X="498" Y="214" />
            <Scale ScaleX="1" ScaleY="1" />
          </AbstractNodeData>
          <AbstractNodeData Name="heart" ActionTag="1" PositionPercentXEnabled="True" ctype="SpriteObjectData">
            <Size X="22" Y="22" />
            <AnchorPoint ScaleX="0.5" ScaleY="0.5" />
            <Position X="112" Y="138" />
            <Scale ScaleX="1" ScaleY="1" />
            <PrePosition X="0.2" Y="0" />
            <FileData Type="PlistSubImage" Path="heart.png" Plist="sprites.plist" />
          </AbstractNodeData>
          <AbstractNodeData Name="buy_heart" ButtonText="Buy for 10" FontSize="14" UserData="10" TouchEnable="True" CallBackType="Click" CallBackName="onBuy" PositionPercentXEnabled="True" Scale9Enable="True" Scale9OriginX="14" Scale9OriginY="14" Scale9Width="20" Scale9Height="8" ctype="ButtonObjectData">
            <Size X="96" Y="38" />
            <AnchorPoint ScaleX="0.5" ScaleY="0.5" />
            <Position X="112" Y="56" />
            <Scale ScaleX="1" ScaleY="1" />
            <PrePosition X="0.2" Y="0" />
            <TextColor A="255" R="255" G="255" B="255" />
            <NormalFileData Type="PlistSubImage" Path="button.png" Plist="sprites.plist" />
            <PressedFileData Type="PlistSubImage" Path="button_down.png" Plist="sprites.plist" />
          </AbstractNodeData>
          <AbstractNodeData Name="gem" ActionTag="2" PositionPercentXEnabled="True" ctype="SpriteObjectData">
            <Size X="24" Y="24" />
            <AnchorPoint ScaleX="0.5" ScaleY="0.5" />
            <Position X="280" Y="138" />
            <Scale ScaleX="1" ScaleY="1" />
            <PrePosition X="0.5" Y="0" />
            <FileData Type="PlistSubImage" Path="gem_teal.png" Plist="sprites.plist" />
          </AbstractNodeData>
          <AbstractNodeData Name="buy_gem" ButtonText="Buy for 25" FontSize="14" UserData="25" TouchEnable="True" CallBackType="Click" CallBackName="onBuy" PositionPercentXEnabled="True" Scale9Enable="True" Scale9OriginX="14" Scale9OriginY="14" Scale9Width="20" Scale9Height="8" ctype="ButtonObjectData">
            <Size X="96" Y="38" />
            <AnchorPoint ScaleX="0.5" ScaleY="0.5" />
            <Position X="280" Y="56" />
            <Scale ScaleX="1" ScaleY="1" />
            <PrePosition X="0.5" Y="0" />
            <TextColor A="255" R="255" G="255" B="255" />
            <NormalFileData Type="PlistSubImage" Path="button.png" Plist="sprites.plist" />
            <PressedFileData Type="PlistSubImage" Path="button_down.png" Plist="sprites.plist" />
          </AbstractNodeData>
          <AbstractNodeData Name="lantern" ActionTag="3" PositionPercentXEnabled="True" ctype="SpriteObjectData">
            <Size X="48" Y="64" />
            <AnchorPoint ScaleX="0.5" ScaleY="0.5" />
            <Position X="448" Y="138" />
            <Scale ScaleX="1" ScaleY="1" />
            <PrePosition X="0.8" Y="0" />
            <FileData Type="PlistSubImage" Path="lantern_lit_0.png" Plist="sprites.plist" />
          </AbstractNodeData>
          <AbstractNodeData Name="buy_lantern" ButtonText="Buy for 40" FontSize="14" UserData="40" TouchEnable="True" CallBackType="Click" CallBackName="onBuy" PositionPercentXEnabled="True" Scale9Enable="True" Scale9OriginX="14" Scale9OriginY="14" Scale9Width="20" Scale9Height="8" ctype="ButtonObjectData">
            <Size X="96" Y="38" />
            <AnchorPoint ScaleX="0.5" ScaleY="0.5" />
            <Position X="448" Y="56" />
            <Scale ScaleX="1" ScaleY="1" />
            <PrePosition X="0.8" Y="0" />
            <TextColor A="255" R="255" G="255" B="255" />
            <NormalFileData Type="PlistSubImage" Path="button.png" Plist="sprites.plist" />
            <PressedFileData Type="PlistSubImage" Path="button_down.png" Plist="sprites.plist" />
          </AbstractNodeData>
        </Children>
      </ObjectData>
    </Content>
  </Content>
</GameFile>
